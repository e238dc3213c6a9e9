from django.urls import path

from tutorial.views import checks, drills, lessons, progress, puzzles, reference

urlpatterns = [
    path("learn/", lessons.course_page, name="course"),
    path("learn/<slug:slug>/", lessons.step_page, name="lesson"),
    path("learn/<slug:slug>/<int:number>/", lessons.step_page, name="step"),
    path("learn/<slug:slug>/end/", lessons.end_page, name="lesson_end"),
    path("checks/<slug:slug>/", checks.check_page, name="check"),
    path("checks/<slug:slug>/<int:number>/", checks.question_page, name="question"),
    path("glossary/", reference.glossary, name="glossary"),
    path("bidding-guide/", reference.bidding_guide, name="guide"),
    path("drills/", drills.drill_list, name="drills"),
    path("drills/<slug:slug>/", drills.deal, name="drill"),
    path("drills/<slug:slug>/<int:seed>/", drills.drill_page, name="drill_deal"),
    path("puzzles/", puzzles.puzzle_list, name="puzzles"),
    path("puzzles/next/", puzzles.next_one, name="next_puzzle"),
    path("puzzles/daily/", puzzles.daily, name="daily_puzzle"),
    path("puzzles/<int:puzzle_id>/", puzzles.puzzle_page, name="puzzle"),
    path("puzzles/<int:puzzle_id>/report/", puzzles.report, name="report_puzzle"),
    path("progress/", progress.progress_page, name="progress"),
    path("progress/review/", progress.review, name="review"),
]
