package org.apache.hadoop.io.compress;

/** The gzip format. */
public class GzipCodec extends DefaultCodec {}
