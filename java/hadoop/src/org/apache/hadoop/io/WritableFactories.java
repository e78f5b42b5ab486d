package org.apache.hadoop.io;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** Makes Writables by class. */
public class WritableFactories {
    private WritableFactories() {}

    public static Writable newInstance(Class<? extends Writable> c) {
        return newInstance(c, null);
    }

    public static Writable newInstance(Class<? extends Writable> c, Configuration conf) {
        return ReflectionUtils.newInstance(c, conf);
    }
}
