package mrplay.internal;

import java.io.IOException;
import java.io.OutputStream;

/** A stream that writes to a Go writer. */
public class EngineOutputStream extends OutputStream {}
