"""Rules in words, pictures, links and form fields, all generated from the options."""
