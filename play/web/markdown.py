from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

# This preset escapes raw HTML. Images are off because nothing may come from another host.
_parser = MarkdownIt("js-default").disable("image")


def render_markdown(text: str) -> SafeString:
    return SafeString(_parser.render(text))
