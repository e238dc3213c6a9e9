"""Makes each page note its own script errors, for a driver that cannot read the console."""

from django.http import HttpResponse

MIDDLEWARE = "tests.browser.script_errors.note_errors"
SCRIPT_PATH = "/note-errors.js"
SCRIPT = """
sessionStorage.errors ??= "";
const noteError = (text) => (sessionStorage.errors += `${location.pathname}: ${text}\\n`);
addEventListener("error", (event) => noteError(event.message));
addEventListener("unhandledrejection", (event) => noteError(event.reason));
addEventListener("securitypolicyviolation", (event) => noteError(event.violatedDirective));
"""


def note_errors(get_response):
    """Puts the script first on every page. It is a file, as the site's policy bars inline ones."""

    def middleware(request):
        if request.path == SCRIPT_PATH:
            return HttpResponse(SCRIPT, content_type="text/javascript")
        response = get_response(request)
        if b"<head>" in getattr(response, "content", b""):
            head = f'<head><script src="{SCRIPT_PATH}"></script>'
            response.content = response.content.replace(b"<head>", head.encode(), 1)
        return response

    return middleware
