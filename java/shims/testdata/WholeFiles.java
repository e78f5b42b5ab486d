import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.io.FileUtils;

/** Commons IO on the working directory. */
public class WholeFiles {
    public static void main(String[] args) throws IOException {
        File file = new File("a/b/c.txt");
        FileUtils.writeLines(file, Arrays.asList("one", null, 3));
        FileUtils.writeStringToFile(file, "\u00e9", "UTF-8", true);
        FileUtils.copyFileToDirectory(file, new File("d"));
        System.out.println(
                FileUtils.readLines(new File("d/c.txt"))
                        + " "
                        + FileUtils.readFileToByteArray(file).length);
        FileUtils.deleteDirectory(new File("a"));
        System.out.println(new File("a").exists() + " " + FileUtils.deleteQuietly(file));
        for (File unreadable : new File[] {file, new File("d")}) {
            try {
                FileUtils.readFileToString(unreadable);
            } catch (IOException e) {
                System.out.println(e);
            }
        }
    }
}
