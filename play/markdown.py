from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# This preset escapes raw HTML. Images are off because nothing may come from another host.
_parser = MarkdownIt("js-default").disable("image")


def render_markdown(text: str) -> SafeString:
    return mark_safe(_parser.render(text))
