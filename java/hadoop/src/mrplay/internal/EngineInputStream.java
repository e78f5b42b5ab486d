package mrplay.internal;

import java.io.IOException;
import java.io.InputStream;

/** A stream that reads from a Go reader. */
public class EngineInputStream extends InputStream {}
