class Helper { int n; }
