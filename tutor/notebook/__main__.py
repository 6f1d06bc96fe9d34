"""`python -m robin_hound.tutor.notebook` writes the committed notebooks anew."""

from ...templates.files.writing import write_all
from .experiments import built_in_experiments
from .robots import built_in_robots
from .walkthrough import built_in_notebooks
from .workshop import built_in_workshops

write_all({**built_in_notebooks(), **built_in_experiments(), **built_in_robots(), **built_in_workshops()})
