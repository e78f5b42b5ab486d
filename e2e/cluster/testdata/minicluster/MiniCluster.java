import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;

/** Starts HDFS and YARN, writes their settings to conf/, runs its arguments as a command, and exits as that does. */
public class MiniCluster {
    public static void main(String[] command) {
        try {
            Configuration conf = new Configuration();
            conf.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
            conf.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 200);
            conf.setInt("mapreduce.map.maxattempts", 1);
            conf.setInt("mapreduce.reduce.maxattempts", 1);
            new MiniDFSCluster.Builder(conf).build().waitActive();
            MiniMRYarnCluster yarn = new MiniMRYarnCluster("yarn");
            yarn.init(conf);
            yarn.start();
            try (OutputStream site = Files.newOutputStream(Paths.get("conf", "core-site.xml"))) {
                yarn.getConfig().writeXml(site);
            }
            for (String name : new String[] {"hdfs", "yarn", "mapred"}) {
                Files.copy(Paths.get("conf", "core-site.xml"), Paths.get("conf", name + "-site.xml"));
            }
            Runtime.getRuntime().halt(new ProcessBuilder(command).inheritIO().start().waitFor());
        } catch (Throwable e) {
            e.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }
}
