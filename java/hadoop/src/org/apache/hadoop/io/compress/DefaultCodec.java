package org.apache.hadoop.io.compress;

/** The zlib format. */
public class DefaultCodec extends EngineCodec {}
