package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A hash map of Writables. As in Hadoop 2.7, it has no toString of its own. */
public class MapWritable extends DelegatingMapWritable<Writable, Map<Writable, Writable>> {
    public MapWritable() {
        super(new HashMap<Writable, Writable>());
    }

    public MapWritable(MapWritable other) {
        this();
        copy(other);
    }

    public void readFields(DataInput in) throws IOException {
        map.clear();
        super.readFields(in);
    }

    public boolean equals(Object other) {
        return other instanceof MapWritable && map.equals(((MapWritable) other).map);
    }

    public int hashCode() {
        return 1 + map.hashCode();
    }
}
