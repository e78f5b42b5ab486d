package mrplay.internal;

import java.io.IOException;
import org.apache.hadoop.fs.PositionedReadable;
import org.apache.hadoop.fs.Seekable;

/** A file that is open for reading. */
public class FileInput extends EngineInputStream implements Seekable, PositionedReadable {}
