"""Every option, declared once. The CLI's flags and the API's keywords are both made from these."""
