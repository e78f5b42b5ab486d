package org.apache.hadoop.util;

import java.io.PrintStream;
import org.apache.hadoop.conf.Configuration;

/** Runs a Tool after taking the generic options off its arguments. */
public class ToolRunner {
    public static int run(Tool tool, String[] args) throws Exception {
        return run(tool.getConf(), tool, args);
    }

    public static int run(Configuration conf, Tool tool, String[] args) throws Exception {
        if (conf == null) {
            conf = new Configuration();
        }
        String[] remaining = new GenericOptionsParser(conf, args).getRemainingArgs();
        tool.setConf(conf);
        return tool.run(remaining);
    }

    public static void printGenericCommandUsage(PrintStream out) {
        GenericOptionsParser.printGenericCommandUsage(out);
    }
}
