package java.util;

/** Cuts a string at any of a set of delimiters. It is written in Go. */
public class StringTokenizer implements Enumeration<Object> {}
