"""Count candidates. Each plan has a module, and a folder of the same name in sql/."""
