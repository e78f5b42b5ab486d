package org.apache.hadoop.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The string type that Text replaced. ArrayWritable still makes it. */
public class UTF8 implements WritableComparable<UTF8> {
    private String value = "";

    public UTF8() {}

    public UTF8(String value) {
        set(value);
    }

    public void set(String value) {
        this.value = value;
    }

    public void readFields(DataInput in) throws IOException {
        value = in.readUTF();
    }

    public void write(DataOutput out) throws IOException {
        out.writeUTF(value);
    }

    public int compareTo(UTF8 other) {
        return new Text(value).compareTo(new Text(other.value));
    }

    public boolean equals(Object other) {
        return other instanceof UTF8 && value.equals(((UTF8) other).value);
    }

    public int hashCode() {
        return new Text(value).hashCode();
    }

    public String toString() {
        return value;
    }
}
