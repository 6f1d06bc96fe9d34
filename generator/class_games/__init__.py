"""`--drawings`: a folder of children's pictures becomes as many games as it takes."""
