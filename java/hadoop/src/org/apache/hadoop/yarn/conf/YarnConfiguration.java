package org.apache.hadoop.yarn.conf;

import org.apache.hadoop.conf.Configuration;

/** A configuration, without YARN's defaults. */
public class YarnConfiguration extends Configuration {
    public YarnConfiguration() {}

    public YarnConfiguration(Configuration other) {
        super(other);
    }
}
