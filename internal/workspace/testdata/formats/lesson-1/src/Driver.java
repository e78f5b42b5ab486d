class Driver {}
