package org.apache.hadoop.util;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import mrplay.internal.Disk;
import mrplay.internal.Engine;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Applies the options that every Hadoop program takes. They end at the first other argument. */
public class GenericOptionsParser {
    private final Configuration conf;
    private final String[] remaining;

    public GenericOptionsParser(String[] args) throws IOException {
        this(new Configuration(), args);
    }

    public GenericOptionsParser(Configuration conf, String[] args) throws IOException {
        this.conf = conf;
        args = args == null ? new String[0] : args;
        int at = 0;
        while (at < args.length && args[at].startsWith("-")) {
            if (args[at].equals("--")) {
                at++;
                break;
            }
            String option = args[at].substring(args[at].startsWith("--") ? 2 : 1);
            int equals = option.indexOf('=');
            if (isGeneric(option) && at + 1 < args.length) {
                apply(option, args[++at]);
            } else if (equals > 0 && isGeneric(option.substring(0, equals))) {
                apply(option.substring(0, equals), option.substring(equals + 1));
            } else if (option.startsWith("D") && option.length() > 1) {
                apply("D", option.substring(1));
            } else {
                break;
            }
            at++;
        }
        remaining = new String[args.length - at];
        System.arraycopy(args, at, remaining, 0, remaining.length);
        conf.setBoolean("mapreduce.client.genericoptionsparser.used", true);
    }

    private static boolean isGeneric(String option) {
        return " D conf fs jt files libjars archives ".contains(" " + option + " ");
    }

    private void apply(String option, String value) throws IOException {
        switch (option) {
            case "D":
                int equals = value.indexOf('=');
                if (equals >= 0) {
                    conf.set(value.substring(0, equals), value.substring(equals + 1));
                }
                break;
            case "conf":
                conf.addResource(new Path(Disk.resolve(value, Disk.READ)));
                break;
            case "fs":
                FileSystem.setDefaultUri(conf, value);
                break;
            case "jt":
                conf.set("yarn.resourcemanager.address", value);
                break;
            case "files":
                conf.set("tmpfiles", existingFiles(value));
                break;
            default:
                Engine.unsupported("the option -" + option);
        }
    }

    private String existingFiles(String names) throws IOException {
        FileSystem fs = FileSystem.getLocal(conf);
        List<String> qualified = new ArrayList<>();
        for (String name : names.split(",")) {
            int link = name.contains("#") ? name.indexOf('#') : name.length();
            Path path = new Path(name.substring(0, link));
            if (Disk.status(Disk.resolve(path.toString(), Disk.READ)) == null) {
                throw new FileNotFoundException("File " + name + " does not exist.");
            }
            qualified.add(fs.makeQualified(path).toUri() + name.substring(link));
        }
        return String.join(",", qualified);
    }

    public Configuration getConfiguration() {
        return conf;
    }

    public String[] getRemainingArgs() {
        return remaining;
    }

    public static void printGenericCommandUsage(PrintStream out) {
        out.println("Generic options supported are");
        out.println("-conf <configuration file>     specify an application configuration file");
        out.println("-D <property=value>            use value for given property");
        out.println("-fs <local|namenode:port>      specify a namenode");
        out.println("-jt <local|resourcemanager:port>    specify a ResourceManager");
        out.println("-files <comma separated list of files>    specify comma separated files to be copied to the map "
                + "reduce cluster");
        out.println("-libjars <comma separated list of jars>    specify comma separated jar files to include in the "
                + "classpath.");
        out.println("-archives <comma separated list of archives>    specify comma separated archives to be unarchived "
                + "on the compute machines.\n");
        out.println("The general command line syntax is");
        out.println("bin/hadoop command [genericOptions] [commandOptions]\n");
    }
}
