"""One kind of page: screens, their conversation and their markup. It knows no lesson and no workshop."""
