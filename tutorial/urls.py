from django.urls import path

from tutorial.views import lessons, puzzles

urlpatterns = [
    path("learn/", lessons.course_page, name="course"),
    path("learn/<slug:slug>/", lessons.step_page, name="lesson"),
    path("learn/<slug:slug>/<int:number>/", lessons.step_page, name="step"),
    path("glossary/", lessons.glossary, name="glossary"),
    path("puzzles/", puzzles.puzzle_list, name="puzzles"),
    path("puzzles/<int:puzzle_id>/", puzzles.puzzle_page, name="puzzle"),
]
