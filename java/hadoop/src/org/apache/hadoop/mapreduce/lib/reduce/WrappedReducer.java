package org.apache.hadoop.mapreduce.lib.reduce;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.Reducer;

/** Holds the class of a reducer's context. */
public class WrappedReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    /** The engine's context of the same name. */
    public class Context extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT>.Context {
        private Context() {}
    }
}
