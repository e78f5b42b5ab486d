package org.apache.hadoop.mapreduce.lib.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;

/** Several files, or pieces of files, as one split. */
public class CombineFileSplit extends InputSplit implements Writable {
    private Path[] paths;
    private long[] offsets;
    private long[] lengths;
    private String[] locations;

    public CombineFileSplit() {}

    public CombineFileSplit(Path[] paths, long[] offsets, long[] lengths, String[] locations) {
        this.paths = paths;
        this.offsets = offsets;
        this.lengths = lengths;
        this.locations = locations;
    }

    public CombineFileSplit(Path[] paths, long[] lengths) {
        this(paths, new long[paths.length], lengths, null);
    }

    public CombineFileSplit(CombineFileSplit other) throws IOException {
        this(other.paths, other.offsets, other.lengths, other.locations);
    }

    /** The engine makes its splits through this, and reads them through chunks. */
    private CombineFileSplit(FileSplit[] chunks) {
        fill(chunks);
    }

    private void fill(FileSplit[] chunks) {
        paths = new Path[chunks.length];
        offsets = new long[chunks.length];
        lengths = new long[chunks.length];
        for (int i = 0; i < chunks.length; i++) {
            paths[i] = chunks[i].getPath();
            offsets[i] = chunks[i].getStart();
            lengths[i] = chunks[i].getLength();
        }
    }

    FileSplit[] chunks() {
        FileSplit[] chunks = new FileSplit[paths.length];
        for (int i = 0; i < chunks.length; i++) {
            chunks[i] = new FileSplit(paths[i], offsets[i], lengths[i], null);
        }
        return chunks;
    }

    public long getLength() {
        long total = 0;
        for (long length : lengths) {
            total += length;
        }
        return total;
    }

    public long[] getStartOffsets() {
        return offsets;
    }

    public long[] getLengths() {
        return lengths;
    }

    public long getOffset(int i) {
        return offsets[i];
    }

    public long getLength(int i) {
        return lengths[i];
    }

    public int getNumPaths() {
        return paths.length;
    }

    public Path getPath(int i) {
        return paths[i];
    }

    public Path[] getPaths() {
        return paths;
    }

    public String[] getLocations() throws IOException {
        return locations;
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(paths.length);
        for (FileSplit chunk : chunks()) {
            chunk.write(out);
        }
    }

    public void readFields(DataInput in) throws IOException {
        FileSplit[] chunks = new FileSplit[in.readInt()];
        for (int i = 0; i < chunks.length; i++) {
            chunks[i] = new FileSplit();
            chunks[i].readFields(in);
        }
        fill(chunks);
    }

    public String toString() {
        StringBuilder text = new StringBuilder("Paths:");
        for (int i = 0; i < paths.length; i++) {
            text.append(i == 0 ? "" : ",").append(paths[i].toUri().getPath() + ":" + offsets[i] + "+" + lengths[i]);
        }
        return text.toString();
    }
}
