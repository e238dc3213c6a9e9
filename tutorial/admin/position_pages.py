"""The pages by which a position reaches a step: tapped in, or taken from a review or a puzzle."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import replace_url

from play.engine import PitchError, Record, RecordError, Rules, read_record
from play.models import Variant
from play.variants.naming import house_name
from tutorial.admin.drafts import NEW, WAITING, Draft, whole_number
from tutorial.admin.lesson_forms import LONGEST_POSITION, TOO_MANY_STEPS, read_position
from tutorial.admin.positions import without_rules
from tutorial.admin.step_panel import offer, tasks_that_fit
from tutorial.course.staff_lessons import read_step_record
from tutorial.models import StaffLesson
from tutorial.reviews.forms import TappingForm
from tutorial.reviews.tapped_hand import TappedHand
from tutorial.views.staff_links import may_write_lessons

LESSONS = "admin:tutorial_stafflesson_changelist"


def _draft(request: HttpRequest, key: int) -> Draft | None:
    """Finds a lesson as this teacher last left it, unless it has been deleted."""
    if not may_write_lessons(request):
        raise PermissionDenied
    row = StaffLesson.objects.filter(pk=key).first()
    return Draft.latest(request, row) if row or key == NEW else None


def _fit(rules: Rules, position: str) -> Record | None:
    try:
        return read_position(rules, without_rules(position))[1]
    except PitchError:
        return None


def _tapped(hand: TappedHand) -> tuple[Record | None, str]:
    """Reads the taps as a step would. That can fail, as when the play rules out a draw."""
    try:
        return read_step_record(hand.record) if hand.is_dealt else None, ""
    except RecordError as error:
        return None, error.cause


@require_http_methods(["GET", "HEAD", "POST"])
def tap_page(request: HttpRequest, key: int, index: int) -> HttpResponse:
    """Serves the page on which a step's position is tapped in. Its address holds the taps."""
    draft = _draft(request, key)
    if not (draft and draft.variant and index < len(draft.steps)):
        messages.info(request, "That step is no longer being written.")
        return redirect(draft.address() if draft else LESSONS)
    tapping = TappingForm(draft.variant, request.POST or request.GET)
    record, fault = _tapped(tapping.hand)
    if record and "use" in request.POST and tapping.is_valid():
        draft.set_position(index, without_rules(tapping.hand.record))
        draft.keep(request)
        return redirect(draft.address(index))
    address = f"{request.path}?{urlsplit(tapping.address()).query}"
    if request.POST and tapping.is_valid():  # a tap that was made without JavaScript
        return redirect(address)
    context = {
        "tapping": tapping,
        "hand": tapping.hand,
        "place": draft.order.index(index) + 1,
        "fault": fault,
        "back": draft.address(index),
        "offers": list(map(offer, tasks_that_fit(record))) if record else [],
    }
    return replace_url(render(request, "admin/lesson/tap.html", context), address)


@require_POST
def take_page(request: HttpRequest) -> HttpResponse:
    """Puts a position into the step that is waiting for one, or else asks for a lesson."""
    position = request.POST.get("position", "")[: LONGEST_POSITION + 1]
    if not may_write_lessons(request):
        raise PermissionDenied
    try:
        rules = read_record(position).table.rules
    except PitchError as error:
        messages.error(request, f"That position cannot be used. {error}")
        return redirect(LESSONS)
    key, index = request.session.get(WAITING, (None, None))
    if "lesson" in request.POST:
        key, index = whole_number(request.POST["lesson"]), None
    if key is not None and (draft := _draft(request, key)):
        return _put(request, draft, index, position, rules)
    rows = StaffLesson.objects.exclude(variant=None).select_related("variant")
    lessons = [row for row in rows if row.variant and _fit(row.variant.rules, position)]
    unsaved = Draft.kept(request, NEW)
    if not lessons:
        return _put(request, unsaved or Draft.as_saved(None), None, position, rules)
    context = {"position": position, "lessons": lessons, "unsaved": unsaved}
    context["task"] = request.POST.get("task", "")
    return render(request, "admin/lesson/choose.html", context)


def _put(
    request: HttpRequest, draft: Draft, index: int | None, position: str, rules: Rules
) -> HttpResponse:
    variant = draft.variant or next((v for v in Variant.objects.all() if v.rules == rules), None)
    if variant and not _fit(variant.rules, position):
        said = f"That position is from {house_name(rules)}, and cannot arise in {variant.name}."
        messages.error(request, f"{said} Take one from the lesson's own game.")
        return redirect(draft.address())
    if index is None or index >= len(draft.steps):
        index = draft.free_step()
    if index is None:
        messages.error(request, f"{TOO_MANY_STEPS} Remove one, and take the position again.")
        return redirect(draft.address())
    draft.lesson["variant"] = str(variant.pk if variant else "")
    draft.set_position(index, without_rules(position))
    draft.steps[index]["task"] = draft.steps[index]["task"] or request.POST.get("task", "")
    draft.keep(request)
    return redirect(draft.address(index))
