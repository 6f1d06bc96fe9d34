"""What runs under Pyodide, in a worker on the visitor's device."""
