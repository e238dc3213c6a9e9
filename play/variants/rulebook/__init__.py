"""Any rules in plain English, generated from the options."""
