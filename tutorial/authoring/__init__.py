"""What only an author runs: the content check, mining, the audit and advice trials."""
