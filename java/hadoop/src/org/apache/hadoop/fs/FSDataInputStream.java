package org.apache.hadoop.fs;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A file that is open for reading. */
public class FSDataInputStream extends DataInputStream implements Seekable, PositionedReadable {
    public FSDataInputStream(InputStream in) {
        super(in);
        if (!(in instanceof Seekable && in instanceof PositionedReadable)) {
            throw new IllegalArgumentException("In is not an instance of Seekable or PositionedReadable");
        }
    }

    public void seek(long position) throws IOException {
        ((Seekable) in).seek(position);
    }

    public long getPos() throws IOException {
        return ((Seekable) in).getPos();
    }

    public int read(long position, byte[] buffer, int offset, int length) throws IOException {
        return ((PositionedReadable) in).read(position, buffer, offset, length);
    }

    public InputStream getWrappedStream() {
        return in;
    }
}
