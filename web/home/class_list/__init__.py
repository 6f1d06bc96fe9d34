"""The page of the class list: adding children from a list of names, their secret pictures and their cards."""
