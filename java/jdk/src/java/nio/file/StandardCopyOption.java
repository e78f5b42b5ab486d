package java.nio.file;

/** The ways to copy or move a file. */
public enum StandardCopyOption implements CopyOption {
    REPLACE_EXISTING
}
