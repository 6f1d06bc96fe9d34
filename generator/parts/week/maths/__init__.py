"""The maths lesson: four topics at three levels, their key, and the plan."""
