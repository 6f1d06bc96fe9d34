"""The rules on paper: the rulebook, its pictures and examples, and the help at the table."""
