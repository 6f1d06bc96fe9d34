"""The tutor in Jupyter: the widget, JupyterLab, and the builders of the notebooks."""
