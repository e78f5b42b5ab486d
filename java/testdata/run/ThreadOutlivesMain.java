public class ThreadOutlivesMain {
  public static void main(String[] args) {
    Thread main = Thread.currentThread();
    new Thread(() -> {
      try {
        main.join();
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
      System.out.println("after main");
    }).start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("at the end")));
    System.out.println("main ends");
  }
}
