package org.apache.hadoop.mapreduce.lib.input;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.util.ReflectionUtils;

/** A split, with the format and the mapper of its path. */
class TaggedInputSplit extends InputSplit implements Configurable, Writable {
    private InputSplit inputSplit;
    private Class inputFormatClass;
    private Class mapperClass;
    private Configuration conf;

    public TaggedInputSplit() {}

    public TaggedInputSplit(
            InputSplit split, Configuration conf, Class<? extends InputFormat> format, Class<? extends Mapper> mapper) {
        inputSplit = split;
        this.conf = conf;
        inputFormatClass = format;
        mapperClass = mapper;
    }

    public InputSplit getInputSplit() {
        return inputSplit;
    }

    public Class<? extends InputFormat> getInputFormatClass() {
        return inputFormatClass;
    }

    public Class<? extends Mapper> getMapperClass() {
        return mapperClass;
    }

    public long getLength() throws IOException, InterruptedException {
        return inputSplit.getLength();
    }

    public String[] getLocations() throws IOException, InterruptedException {
        return inputSplit.getLocations();
    }

    public void write(DataOutput out) throws IOException {
        Text.writeString(out, inputSplit.getClass().getName());
        Text.writeString(out, inputFormatClass.getName());
        Text.writeString(out, mapperClass.getName());
        ((Writable) inputSplit).write(out);
    }

    public void readFields(DataInput in) throws IOException {
        inputSplit = (InputSplit) ReflectionUtils.newInstance(Configuration.classNamed(Text.readString(in)), conf);
        inputFormatClass = Configuration.classNamed(Text.readString(in));
        mapperClass = Configuration.classNamed(Text.readString(in));
        ((Writable) inputSplit).readFields(in);
    }

    public Configuration getConf() {
        return conf;
    }

    public void setConf(Configuration conf) {
        this.conf = conf;
    }

    public String toString() {
        return inputSplit.toString();
    }
}
