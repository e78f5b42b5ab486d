package java.io;

/** Chooses files by their folder and name. */
@FunctionalInterface
public interface FilenameFilter {
    boolean accept(File dir, String name);
}
