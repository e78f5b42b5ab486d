package mrplay;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.InetSocketAddress;
import java.net.URL;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;

/**
 * Runs a driver with settings that override its own, as mrplay's page does.
 *
 * <pre>hadoop jar job.jar mrplay.WithSettings [-D name=value]... DRIVER [ARG]...</pre>
 *
 * Hadoop's own -D reaches only a driver that uses ToolRunner, and loses to what that driver sets.
 * These settings are in every new Configuration, and are set again as each job is submitted: Hadoop
 * then shows the job's Configuration to each ClientProtocolProvider, and this one is asked first.
 */
public class WithSettings extends ClientProtocolProvider {
    private static final String SITE = "mrplay-site.xml";
    private static final String PROVIDERS = "META-INF/services/" + ClientProtocolProvider.class.getName();
    private static final Map<String, String> settings = new LinkedHashMap<>();

    public static void main(String[] args) throws Throwable {
        int at = 0;
        for (; at + 1 < args.length && args[at].equals("-D") && args[at + 1].contains("="); at += 2) {
            String[] pair = args[at + 1].split("=", 2);
            settings.put(pair[0], pair[1]);
        }
        if (at == args.length || args[at].startsWith("-")) {
            System.err.println("Usage: mrplay.WithSettings [-D name=value]... DRIVER [ARG]...");
            System.exit(2);
        }
        install();
        Method main = Class.forName(args[at]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(args, at + 1, args.length));
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static void install() throws IOException {
        Configuration site = new Configuration(false);
        settings.forEach(site::set);
        File siteFile = temporaryFile(), providerFile = temporaryFile();
        try (OutputStream out = Files.newOutputStream(siteFile.toPath())) {
            site.writeXml(out);
        }
        Files.write(providerFile.toPath(), Collections.singleton(WithSettings.class.getName()));
        URL siteUrl = siteFile.toURI().toURL(), providerUrl = providerFile.toURI().toURL();
        Thread.currentThread().setContextClassLoader(new ClassLoader(WithSettings.class.getClassLoader()) {
            @Override
            protected URL findResource(String name) {
                return name.equals(SITE) ? siteUrl : null;
            }

            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                List<URL> found = Collections.list(super.getResources(name));
                if (name.equals(PROVIDERS)) {
                    found.add(0, providerUrl);
                }
                return Collections.enumeration(found);
            }
        });
        new JobConf(); // adds Hadoop's own site files, which must come before this one
        Configuration.addDefaultResource(SITE);
    }

    private static File temporaryFile() throws IOException {
        File file = File.createTempFile("mrplay", null);
        file.deleteOnExit();
        return file;
    }

    /** Applies the settings, and leaves the job to the next provider. */
    @Override
    public ClientProtocol create(Configuration job) {
        settings.forEach(job::set);
        setCombiner(job, "mapreduce.job.combine.class", "mapreduce.job.reduce.class");
        setCombiner(job, "mapred.combiner.class", "mapred.reducer.class");
        return null;
    }

    /** mrplay.combiner=off drops the combiner, and =on makes the reducer one where there is none. */
    private static void setCombiner(Configuration job, String combiner, String reducer) {
        String choice = settings.get("mrplay.combiner");
        if ("off".equals(choice)) {
            job.unset(combiner);
        } else if ("on".equals(choice) && job.get(combiner) == null && job.get(reducer) != null) {
            job.set(combiner, job.get(reducer));
        }
    }

    @Override
    public ClientProtocol create(InetSocketAddress address, Configuration job) {
        return create(job);
    }

    @Override
    public void close(ClientProtocol client) {}
}
