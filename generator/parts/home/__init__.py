"""The letter for home: one sheet with the rules, in the family's language beside the school's."""
