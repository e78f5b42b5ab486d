package org.apache.hadoop.mapreduce.lib.map;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;

/** Holds the class of a mapper's context. */
public class WrappedMapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    /** The engine's context of the same name. */
    public class Context extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT>.Context {
        private Context() {}
    }
}
