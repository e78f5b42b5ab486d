package java.nio.file;

/** Says how a file is copied or moved. */
public interface CopyOption {}
