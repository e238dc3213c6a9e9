"""Serves the service worker, which keeps the reference pages for use with no signal."""

import json
from importlib.metadata import version

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Gives a script that changes with each release, so that browsers drop the old one's copies.

    It cannot be a static file, as a worker covers only the addresses under its own.
    """
    release = f"{version('pitch-school')}-{getattr(staticfiles_storage, 'manifest_hash', '')}"
    script = (
        f"const CACHE = {json.dumps(f'pitch-{release}')};\n"
        f"importScripts({json.dumps(static('offline-worker.js'))});\n"
    )
    return HttpResponse(script, "text/javascript")
