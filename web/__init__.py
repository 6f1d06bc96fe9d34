"""`rh-site`: the static site, with the front page, the PDFs and the tutor that runs in the browser."""
