"""What learners have done: the store, the teacher's report, and forgetting."""
