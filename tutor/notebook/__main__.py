"""`python -m robin_hound.tutor.notebook` writes the committed notebooks anew."""

from ...templates.files.writing import write_all
from .experiments import built_in_experiments
from .walkthrough import built_in_notebooks

write_all({**built_in_notebooks(), **built_in_experiments()})
