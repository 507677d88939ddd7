export class TodoPage {
  /** Opens the list of todos. */
  async open(): Promise<void> {}

  /** Adds a todo. */
  async addTodo(title: string): Promise<void> {}

  /** Marks a todo as completed. */
  async complete(title: string): Promise<void> {}

  /** Renames a todo. */
  async rename(title: string, newTitle: string): Promise<void> {}

  /** The number of todos that are left. */
  async remainingCount(): Promise<number> {
    return 0;
  }
}
