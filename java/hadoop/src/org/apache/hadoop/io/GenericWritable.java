package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Holds a Writable of one of a few classes, which a subclass lists. */
public abstract class GenericWritable implements Writable, Configurable {
    private byte type = -1;
    private Writable instance;
    private Configuration conf;

    protected abstract Class<? extends Writable>[] getTypes();

    public void set(Writable value) {
        instance = value;
        Class<? extends Writable>[] types = getTypes();
        for (int i = 0; i < types.length; i++) {
            if (types[i] == value.getClass()) {
                type = (byte) i;
                return;
            }
        }
        throw new RuntimeException("The type of instance is: " + value.getClass() + ", which is NOT registered.");
    }

    public Writable get() {
        return instance;
    }

    public String toString() {
        return "GW[" + (instance == null ? "(null)" : "class=" + instance.getClass().getName() + ",value=" + instance)
                + "]";
    }

    public void readFields(DataInput in) throws IOException {
        type = in.readByte();
        instance = ReflectionUtils.newInstance(getTypes()[type & 0xff], conf);
        instance.readFields(in);
    }

    public void write(DataOutput out) throws IOException {
        if (type == -1 || instance == null) {
            throw new IOException(
                    "The GenericWritable has NOT been set correctly. type=" + type + ", instance=" + instance);
        }
        out.writeByte(type);
        instance.write(out);
    }

    public Configuration getConf() {
        return conf;
    }

    public void setConf(Configuration conf) {
        this.conf = conf;
    }
}
