"""What every page needs: htmx replies, limits, Markdown, and who the visitor is."""
