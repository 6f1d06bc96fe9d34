"""What users write in a language of their own: a language file, its grammar, and the letter for home."""
